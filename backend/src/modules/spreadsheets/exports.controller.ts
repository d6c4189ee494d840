import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Exporter, ExportOf, Exports, type Download, type ExportRequest } from '../../common/spreadsheets';
import { contactRequestSheet, productFileSheet, productSheet, softwareSheet } from './sheets/catalogue.sheet';
import { customerSheet } from './sheets/customer.sheet';
import { deviceSheet } from './sheets/device.sheet';
import { channelSheet, deliverySheet } from './sheets/notices.sheet';
import { orderSheet } from './sheets/order.sheet';
import {
  activitySheet,
  attachmentSheet,
  logisticsSheet,
  messageSheet,
  partSheet,
  reportSheet,
  savedReplySheet,
  serviceLogSheet,
} from './sheets/order-entries.sheet';
import { productOrderSheet } from './sheets/product-order.sheet';
import { roleSheet, userSheet } from './sheets/staff.sheet';

/** Each sheet names its path, and who may export it: whoever may see its list. */
@ApiTags('exports')
@Controller()
export class ExportsController {
  constructor(private readonly exporter: Exporter) {}

  @Exports(orderSheet)
  exportOrders(@ExportOf(orderSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(activitySheet)
  exportActivities(@ExportOf(activitySheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(logisticsSheet)
  exportLogistics(@ExportOf(logisticsSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(reportSheet)
  exportReports(@ExportOf(reportSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(serviceLogSheet)
  exportServiceLogs(@ExportOf(serviceLogSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(partSheet)
  exportParts(@ExportOf(partSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(messageSheet)
  exportMessages(@ExportOf(messageSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(attachmentSheet)
  exportAttachments(@ExportOf(attachmentSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(savedReplySheet)
  exportSavedReplies(@ExportOf(savedReplySheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(customerSheet)
  exportCustomers(@ExportOf(customerSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(deviceSheet)
  exportDevices(@ExportOf(deviceSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(productOrderSheet)
  exportProductOrders(@ExportOf(productOrderSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(productSheet)
  exportProducts(@ExportOf(productSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(productFileSheet)
  exportProductFiles(@ExportOf(productFileSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(softwareSheet)
  exportSoftware(@ExportOf(softwareSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(contactRequestSheet)
  exportContactRequests(@ExportOf(contactRequestSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(channelSheet)
  exportChannels(@ExportOf(channelSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(deliverySheet)
  exportDeliveries(@ExportOf(deliverySheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(userSheet)
  exportUsers(@ExportOf(userSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }

  @Exports(roleSheet)
  exportRoles(@ExportOf(roleSheet) request: ExportRequest): Promise<Download> {
    return this.exporter.export(request);
  }
}
